import { Argument, Option } from 'commander';
import { DEFAULT_DATA_FOLDER } from '../../config/data-folder';

export const siteArgument = new Argument('<site>', "the site's folder or zip");
export const configOption = new Option(
  '--config <file>',
  'the config (default: porchlight.config.json in the site, or here)',
);
export const dataOption = new Option('--data <dir>', `the host's own folder (default: ${DEFAULT_DATA_FOLDER})`);
export const siteOption = new Option('--site <name>', 'the site, if it is one of a sites file');
export const jsonOption = new Option('--json', 'print the report as JSON');
export const optimizeOption = new Option('--optimize', 'make the pages fast: pictures, style sheets and fonts');
export const noOptimizeOption = new Option('--no-optimize', 'leave that out, whatever the config says');

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []) => [...earlier, value];
