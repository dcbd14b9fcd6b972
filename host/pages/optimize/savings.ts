import { type Savings, STEPS, type Step } from './result';

export interface SavingsTally {
  /** A file counts once, with the lightest that was made of it. */
  note(step: Step, file: string, before: number, after: number): void;
  total(): Savings;
}

export function createSavingsTally(): SavingsTally {
  const files = new Map<string, { step: Step; before: number; after: number }>();
  const sumOf = (wanted: Step, side: 'before' | 'after') =>
    [...files.values()].reduce((sum, file) => sum + (file.step === wanted ? file[side] : 0), 0);
  return {
    note: (step, file, before, after) =>
      void files.set(file, { step, before, after: Math.min(after, files.get(file)?.after ?? after) }),
    total: () =>
      Object.fromEntries(
        STEPS.map((step) => [step, { before: sumOf(step, 'before'), after: sumOf(step, 'after') }]),
      ) as Savings,
  };
}
