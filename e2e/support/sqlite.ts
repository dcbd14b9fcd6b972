import Libsql from 'libsql';

/**
 * Another program's way into a host's database. Bind only strings and numbers: a boolean aborts the process.
 * `tsconfig.json` gives it to the released tests under the name of the driver that they were written for.
 */
export default class Sqlite extends Libsql {
  constructor(file) {
    super(file, { timeout: 5000 });
  }

  exec(script) {
    super.exec(script);
    return this;
  }

  pragma(name) {
    return this.prepare(`PRAGMA ${name}`).all()[0][name];
  }
}
