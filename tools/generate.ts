// Writes `generated/` alone, for the type checker and for an editor. The build does the same.
import { generate } from './build/generate';
import { findModules } from './build/manifests';

await generate(await findModules());
