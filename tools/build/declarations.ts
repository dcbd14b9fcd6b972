// The package's types, one file for each source file. Bundling them would break the `declare module` blocks.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { globSync } from 'tinyglobby';

export const TYPES_FOLDER = 'dist/types';
const ENTRIES = ['entries/index.ts', 'entries/react.ts', 'host/index.ts'];
/** These are installed beside the package. Other packages' types are copied in, since their code is bundled. */
const INSTALLED = /^(react|react-dom|zod)(\/|$)/;

function outputOf(source: string): string {
  const [, vendored] = /.*node_modules\/(.*)/.exec(source) ?? [];
  const file = vendored ? `vendor/${vendored}` : path.relative('.', source);
  return path.resolve(TYPES_FOLDER, file.replace(/(\.d)?\.tsx?$/, '.d.ts'));
}

/** With the extension that Node's resolution asks for. */
const specifierOf = (target: string, from: string) =>
  `./${path.relative(path.dirname(outputOf(from)), outputOf(target))}`.replaceAll('\\', '/').replace(/\.d\.ts$/, '.js');

export async function writeDeclarations(): Promise<void> {
  const { default: ts } = await import('typescript');
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const overrides = { noEmit: false, declaration: true, emitDeclarationOnly: true };
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, ...overrides }, '.');
  const roots = [...ENTRIES, ...globSync('{entries,widgets}/*.d.ts')].map((file) => path.resolve(file));
  const program = ts.createProgram(roots, options);

  function declarationOf(source: string): string {
    const file = program.getSourceFile(source);
    let text = file?.isDeclarationFile ? file.text : undefined;
    if (file && text === undefined) program.emit(file, (_, emitted) => (text = emitted));
    if (text === undefined) throw new Error(`TypeScript made no declarations for ${source}`);
    return text;
  }

  // A Set's iterator also visits what is added along the way.
  const reached = new Set(ENTRIES.map((file) => path.resolve(file)));
  for (const source of reached) {
    let text = declarationOf(source);
    const { importedFiles, referencedFiles } = ts.preProcessFile(text);
    for (const { fileName } of referencedFiles) {
      reached.add(path.resolve(path.dirname(source), fileName.replace(/\.d\.ts$/, '.ts')));
    }
    for (const specifier of new Set(importedFiles.map(({ fileName }) => fileName))) {
      if (INSTALLED.test(specifier)) continue;
      const target = ts.resolveModuleName(specifier, source, options, ts.sys).resolvedModule?.resolvedFileName;
      if (!target) throw new Error(`${source} imports ${specifier}, which has no types`);
      reached.add(path.resolve(target));
      text = text.replace(/(from |import |import\(|module )['"](.+?)['"]/g, (whole, lead, found) =>
        found === specifier ? `${lead}'${specifierOf(target, source)}'` : whole,
      );
    }
    await mkdir(path.dirname(outputOf(source)), { recursive: true });
    await writeFile(outputOf(source), text);
  }
}
