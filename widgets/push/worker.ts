// The service worker that shows push messages. It handles no requests and keeps nothing.
import type { PushMessage } from '../../adapters/platform/push';

// TypeScript's types for workers cannot share a program with those for pages.
interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
  data?: { text(): string } | null;
  notification: Notification;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Browsers end a subscription whose messages show nothing, so whatever arrives is shown. */
function readMessage(text: string): PushMessage {
  try {
    const { title, body, url } = JSON.parse(text);
    return { title: title || location.hostname, body, url };
  } catch {
    return { title: location.hostname, body: text };
  }
}

self.addEventListener('push', (event) => {
  const { title, body, url } = readMessage(event.data?.text() ?? '');
  event.waitUntil(self.registration.showNotification(title, { body, data: url }));
});

self.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(self.clients.openWindow(/^(\/|https?:)/.test(notification.data) ? notification.data : '/'));
});
