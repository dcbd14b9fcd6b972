// What passes between the host and a page worker.
import { deserialize, serialize } from 'node:v8';
import type { PortableSite, TaskInput } from '../../../site/site';

export interface Order {
  /** Names one opening of a site, which a worker then need not repeat. */
  siteId: string;
  site: PortableSite;
  task: string;
  input: TaskInput;
}

export type Outcome =
  | { result: unknown }
  /** The file is at fault, so trying again cannot help. */
  | { fault: string }
  /** The machine is at fault, as when it has no file handle to spare. */
  | { mishap: Error };

export interface Parcel {
  packed: string;
}

/** The channel carries JSON, which would lose dates, sets and `undefined`. */
export const pack = (message: Order | Outcome): Parcel => ({ packed: serialize(message).toString('base64') });
export const unpack = <Message>({ packed }: Parcel): Message => deserialize(Buffer.from(packed, 'base64'));
