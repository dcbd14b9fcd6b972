import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { formPage } from '../forms/markup';
import { SEND } from '../forms/requests';
import { test as base } from '../forms/support';

export const USERS = '/rts/auth/public/users';
export const NOTIFICATIONS = '/_dm/s/rt/api/public/rt/site/test-site/notifications';
export const UPLOADS = '/_porchlight/uploads';

/** Asks a host for one of its sites. `fetch` cannot set the `Host` header. */
export function visitorOf(url, host = new URL(url).host) {
  async function ask(path, { method = 'GET', headers = {}, body = undefined } = {}) {
    const asking = request(url + path, { method, headers: { ...headers, host }, agent: false }).end(body);
    const [reply] = await once(asking, 'response');
    const bytes = await buffer(reply);
    return {
      status: reply.statusCode,
      headers: reply.headers,
      bytes,
      text: `${bytes}`,
      json: () => JSON.parse(`${bytes}`),
    };
  }
  const post = (path, type, body, headers?) =>
    ask(path, { method: 'POST', headers: { 'content-type': type, ...headers }, body });
  return {
    ask,
    postJson: (path, value, headers?) => post(path, 'application/json', JSON.stringify(value), headers),
    send: (message, { fields = {}, headers = {}, query = '' } = {}) =>
      post(
        SEND + query,
        'application/x-www-form-urlencoded',
        `${new URLSearchParams({ 'dmform-0': message, ...fields })}`,
        headers,
      ),
    upload: (content, name = 'sketch.txt') => post(`${UPLOADS}?name=${name}`, 'text/plain', content),
  };
}

/** The files of a site that the builder knows by `name`. */
export const siteFiles = (name, config = {}) => ({
  'index.html': formPage({}, { parameters: { SiteAlias: name }, shell: `<h1>The ${name} site</h1>` }),
  'porchlight.config.json': config,
});

export const entryFor = (name, more = {}) => ({ name, site: name, hosts: [`${name}.test`], ...more });

/** A folder with a site for each config, and the file that lists them. */
export function agencyWith(configs, otherFiles = {}) {
  const files = Object.entries(configs).flatMap(([name, config]) =>
    Object.entries(siteFiles(name, config)).map(([file, content]) => [`${name}/${file}`, content]),
  );
  const folder = folderWith({ ...Object.fromEntries(files), ...otherFiles });
  const sites = `${folder}/sites.json`;
  const list = (entries) => writeFileSync(sites, JSON.stringify({ sites: entries }));
  list(Object.keys(configs).map((name) => entryFor(name)));
  return { folder, sites, list };
}

const environmentOf = ({ databaseUrl = '' }) => ({ ...process.env, PORCHLIGHT_DATABASE_URL: databaseUrl });

/** Runs a command on `storage`, which is a `data` folder and perhaps a `databaseUrl`. */
export const run = (storage, ...args) =>
  new Promise((resolve) => {
    const command = ['dist/cli.js', ...args, '--data', storage.data];
    execFile(process.execPath, command, { env: environmentOf(storage) }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

export const test = base.extend({
  /** Starts a host in this process: on `sites` or on a `site`. Resolves with the server and its `visitor(host)`. */
  start: async ({ hostLog: _ }, use) => {
    const running = new Set();
    await use(async (options) => {
      const server = await serve({ ...options, port: 0 });
      running.add(server);
      const close = () => running.delete(server) && server.close();
      return { ...server, close, visitor: (host?) => visitorOf(server.url, host) };
    });
    await Promise.all([...running].map((server) => server.close()));
  },

  /** The same, in a process of its own. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  spawnHost: async ({}, use) => {
    const children = [];
    await use(async (storage, ...args) => {
      const command = ['dist/cli.js', 'serve', ...args, '--port', '0', '--data', storage.data];
      const child = spawn(process.execPath, command, { env: environmentOf(storage) });
      children.push(child);
      const [url] = /http:\S+/.exec(await once(child.stdout, 'data'));
      return { child, url, visitor: (host?) => visitorOf(url, host) };
    });
    for (const child of children) child.kill('SIGKILL');
  },
});
