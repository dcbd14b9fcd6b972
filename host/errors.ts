/** A problem that the person running the host can mend. Its message is one line, and is shown without a stack. */
export class InputError extends Error {}

/** For `catch`, where a file that is at fault is passed over and any other failure is not. */
export function passOver<Value>(instead: Value) {
  return (error: unknown) => (error instanceof InputError ? instead : Promise.reject(error));
}

/** A mail or a call that did not reach everyone. If it is final, trying again unchanged cannot help. */
export class DeliveryError extends Error {
  constructor(
    message: string,
    readonly outcome: { isFinal?: boolean; reached?: string[] },
  ) {
    super(message);
  }
}
