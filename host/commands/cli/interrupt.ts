/** A signal would end the process without its `exit` event, on which temporary folders are removed. */
export function exitOnInterrupt(): void {
  process.once('SIGINT', () => process.exit(130));
  process.once('SIGTERM', () => process.exit(143));
}
