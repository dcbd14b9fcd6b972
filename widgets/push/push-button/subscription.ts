import { publicKeyPath, subscriptionsPath, WORKER_PATH, WORKER_SCOPE } from '../../../adapters/platform/push';
import type { RequestOptions, WidgetContext } from '../../../core/types';

const DEVICE_IDS = { desktop: 0, tablet: 1, mobile: 2 };

export interface Subscriber {
  isSubscribed(): boolean;
  /** Call this straight from a click: Safari asks for permission at no other time. */
  toggle(): Promise<void>;
}

/** `serviceWorker.ready` never settles for a worker whose scope holds no page. */
async function startWorker(): Promise<PushManager> {
  const registration = await navigator.serviceWorker.register(WORKER_PATH, { scope: WORKER_SCOPE });
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active) {
    if (worker.state === 'redundant') throw new Error('the service worker did not start');
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  return registration.pushManager;
}

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replace(/-/g, '+').replace(/_/g, '/')), (character) => character.charCodeAt(0));

/** Does beforehand everything that a click could not wait for. */
export async function prepareSubscriber(runtime: WidgetContext): Promise<Subscriber> {
  const { SiteAlias, NotificationSubDomain } = runtime.$site.get().parameters;
  const alias = SiteAlias || 'site';
  const call = (path: string, options?: RequestOptions) => runtime.request(path, { ...options, throwError: true });

  const [manager, reply] = await Promise.all([startWorker(), call(publicKeyPath(alias))]);
  const applicationServerKey = fromBase64Url(JSON.parse(reply.text).publicKey);
  let current = await manager.getSubscription();
  // One made for another key can get no messages, and stands in the way of a new one.
  if (current && `${new Uint8Array(current.options.applicationServerKey ?? [])}` !== `${applicationServerKey}`) {
    await current.unsubscribe();
    current = null;
  }

  async function subscribe() {
    const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey });
    const searchParams = {
      subEp: subscription.endpoint,
      subDomain: NotificationSubDomain ?? '',
      deviceID: DEVICE_IDS[runtime.$device.get()],
    };
    const json = { keys: subscription.toJSON().keys };
    await call(subscriptionsPath(alias), { method: 'post', searchParams, json }).catch(async (error) => {
      // Otherwise the next visit would show as subscribed someone whom the server has never heard of.
      await subscription.unsubscribe();
      throw error;
    });
    current = subscription;
  }

  async function unsubscribe(subscription: PushSubscription) {
    await subscription.unsubscribe();
    current = null;
    // If this fails, the next message finds the endpoint gone and drops it.
    await runtime.request(subscriptionsPath(alias), {
      method: 'delete',
      searchParams: { subEp: subscription.endpoint },
    });
  }

  return { isSubscribed: () => !!current, toggle: () => (current ? unsubscribe(current) : subscribe()) };
}
