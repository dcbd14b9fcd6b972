import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Answer } from '../adapters/platform/forms';

/** A loopback webhook that takes every enquiry. `calls` fills up with the first answer of each. */
export async function startWebhook() {
  const calls: string[] = [];
  const server = createServer(async (request, response) => {
    // A host that is killed may not finish its call.
    const body = await text(request).catch(() => '');
    if (body) calls.push((JSON.parse(body) as { answers: Answer[] }).answers[0]?.value ?? '');
    response.end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, calls };
}
