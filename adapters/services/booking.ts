type Scope = Record<string, unknown> | undefined;

/** Calls the global function that a booking service's script has left at `path`, such as `Bookings.open`. */
export async function openBooking(path: string, options: unknown): Promise<void> {
  const names = path.split('.');
  const method = names.pop() as string;
  const owner = names.reduce((scope, name) => scope?.[name] as Scope, window as unknown as Scope);
  const open = owner?.[method];
  if (typeof open !== 'function') throw new Error(`the script did not define ${path}`);
  await open.call(owner, options);
}
