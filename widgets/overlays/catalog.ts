import type { AppEntry } from '../../core/types';

export const apps: AppEntry[] = [{ name: 'notification-bar' }];
