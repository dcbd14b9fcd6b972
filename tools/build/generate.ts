// Writes `generated/` from the manifests: the catalog, the types of `open` and `load`, and what `check` reports.
import { mkdir, writeFile } from 'node:fs/promises';
import type { Manifest } from '../../core/types';
import type { Module } from './manifests';

const json = (value: unknown) => JSON.stringify(value, null, 2);
const ofKind = <Kind extends Manifest['kind']>(modules: Module[], kind: Kind) =>
  modules.filter((module): module is Extract<Module, { kind: Kind }> => module.kind === kind);

function catalog(modules: Module[]): string {
  const apps = ofKind(modules, 'app').map(({ name, needs, isReact }) => ({
    name,
    needs,
    isReact: isReact || undefined,
  }));
  // Rows, since the entry would otherwise spell out every key for every widget.
  const columns = ['name', 'selector', 'when', 'controls', 'needs', 'isReact', 'fallbackCss', 'readyOnHash'] as const;
  const rows = ofKind(modules, 'widget').map((widget) => {
    const cells = columns.map((column) => (widget[column] ? JSON.stringify(widget[column]) : ''));
    return `[${cells.join().replace(/,+$/, '')}]`;
  });
  const services = ofKind(modules, 'service')
    .filter(({ provides, answers }) => provides || answers)
    .map(({ name, provides, answers }) => ({ name, provides, answers }));
  const provided = services.flatMap(({ provides = [] }) => provides.map(json));
  return `import type { Catalog } from '../core/types';
const rows: unknown[][] = [\n${rows.join(',\n')}\n];
export const widgets = rows.map(([${columns}]) => ({ ${columns} })) as Catalog['widgets'];
export const apps: Catalog['apps'] = ${json(apps)};
export const services: Catalog['services'] = ${json(services)};
export const dmApiMethods = services.flatMap(({ provides }) => provides ?? []) as (${provided.join('|')})[];`;
}

function requirements(modules: Module[]): string {
  const rows = ofKind(modules, 'widget').map(({ name, requires, isEffect }) => [name, { ...requires, isEffect }]);
  return `import type { Requirements } from '../core/types';
export const requirements: Record<string, Requirements & { isEffect?: boolean }> = ${json(Object.fromEntries(rows))};`;
}

/** The imports that the modules' types need, and the interfaces that list them. */
function types(modules: Module[]): [imports: string, interfaces: string] {
  const local = ({ kind, name }: Module) => `${kind}_${name.replaceAll('-', '_')}`;
  const [apps, services] = [ofKind(modules, 'app'), ofKind(modules, 'service')];
  const imports = [...apps, ...services].map((module) => {
    const exported = module.kind === 'app' ? 'default' : 'startService';
    return `import type { ${exported} as ${local(module)} } from '../${module.source.replace(/\.tsx?$/, '')}';`;
  });
  const members = {
    Apps: apps.map((app) => `'${app.name}': typeof ${local(app)};`),
    Services: services.map((service) => `'${service.name}': ReturnType<typeof ${local(service)}>;`),
    ServiceMethods: services.flatMap(({ name, provides = [], answers = [] }) =>
      [...provides, ...answers].map((method) => `${method}: Services['${name}']['${method}'];`),
    ),
  };
  const interfaces = Object.entries(members).map(
    ([name, lines]) => `export interface ${name} {\n${lines.join('\n')}\n}`,
  );
  return [imports.join('\n'), interfaces.join('\n')];
}

export async function generate(modules: Module[]): Promise<void> {
  const isPublic = (module: Module) => module.kind !== 'widget' && module.isPublic;
  // The package's declarations reach only the first file, so that they bring none of our widgets' globals to a user.
  const [imports, interfaces] = types(modules.filter((module) => !isPublic(module)));
  const files = {
    'public-types.ts': `${types(modules.filter(isPublic)).join('\n')}
export interface Services { /** @deprecated There is nothing to wait for. */ catalog: unknown }`,
    'internal-types.d.ts': `${imports}\ndeclare module './public-types' {\n${interfaces}\n}`,
    'catalog.ts': catalog(modules),
    'requirements.ts': requirements(modules),
  };
  await mkdir('generated', { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    await writeFile(`generated/${name}`, `// Generated from the manifests. Do not edit.\n${text}\n`);
  }
}
