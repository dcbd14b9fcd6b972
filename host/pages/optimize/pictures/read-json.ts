/** A widget's settings. For broken ones the widget says so itself, in the visitor's console. */
export function readJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
