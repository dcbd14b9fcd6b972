// Requests that scripts make by themselves. They wait for the choice, and after a refusal fail as they would offline.
import { interceptConstructor, interceptMethod } from './intercept';
import { mustHold, thirdPartyOf, whenChosen } from './policy';

/** No browser fetches this, so the request ends with its ordinary `error` event. */
const UNREACHABLE = 'blob:refused';

const refusal = (address: unknown) => `The visitor has not agreed to ${thirdPartyOf(address)}`;

function guardFetch() {
  interceptMethod(window, 'fetch', (_, args, proceed) => {
    const [resource, options] = args;
    const address = resource?.url ?? resource;
    if (!mustHold(address)) return proceed(...args);
    const signal: AbortSignal | undefined = options?.signal ?? resource.signal;
    const aborted = new Promise((resolve) => signal?.addEventListener('abort', resolve));
    return Promise.race([whenChosen(), aborted]).then((mayProceed) =>
      // With an aborted signal, the browser rejects in its own words and sends nothing.
      mayProceed ? proceed(...args) : Promise.reject(new TypeError(refusal(address))),
    );
  });
}

function guardXhr() {
  const { prototype } = XMLHttpRequest;
  const held = new WeakMap<XMLHttpRequest, { address: unknown; isBlocking: boolean }>();
  interceptMethod(prototype, 'open', (request, args, proceed) => {
    if (mustHold(args[1])) held.set(request, { address: args[1], isBlocking: args.length > 2 && !args[2] });
    else held.delete(request);
    return proceed(...args);
  });
  interceptMethod(prototype, 'abort', (request, _, proceed) => {
    const opening = held.get(request);
    // A request that was never sent would stay open, so this one is sent nowhere first.
    if (opening) fail(request);
    return proceed();
  });
  interceptMethod(prototype, 'send', (request, args, proceed) => {
    const opening = held.get(request);
    if (!opening) return proceed(...args);
    if (opening.isBlocking) throw new DOMException(refusal(opening.address), 'NetworkError');
    return void whenChosen().then((isAccepted) => {
      if (held.get(request) === opening) isAccepted ? proceed(...args) : fail(request);
    });
  });

  function fail(request: XMLHttpRequest) {
    request.open('GET', UNREACHABLE);
    request.send();
  }
}

export function guardRequests(): void {
  guardFetch();
  guardXhr();
  interceptMethod(Navigator.prototype, 'sendBeacon', (_, args, proceed) => {
    if (!mustHold(args[0])) return proceed(...args);
    whenChosen().then((isAccepted) => isAccepted && proceed(...args));
    return true;
  });
  // These connect as they are made, and so cannot wait.
  for (const name of ['WebSocket', 'EventSource']) {
    interceptConstructor(name, (args, proceed) => {
      if (mustHold(args[0])) throw new DOMException(refusal(args[0]), 'SecurityError');
      return proceed(...args);
    });
  }
}
