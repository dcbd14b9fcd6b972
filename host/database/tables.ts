import type { Generated, Kysely } from 'kysely';

/** What the migrations have made. Names are in snake case in the database. Times that are numbers are milliseconds. */
export interface Tables {
  submissions: {
    id: Generated<number>;
    fingerprint: string;
    receivedAt: string;
    formId: string;
    title: string;
    subject: string;
    page: string;
    captcha: 'none' | 'passed' | 'unverified';
    /** JSON. */
    answers: string;
  };
  uploads: { key: string; name: string; size: number; uploadedAt: number; submissionId: number | null };
  deliveries: {
    id: Generated<number>;
    channel: 'email' | 'webhook' | 'auto-reply' | 'member-link';
    submissionId: number | null;
    /** These two stand in for a submission. The details are JSON. */
    recipient: string | null;
    details: string | null;
    /** The addresses that already have it, as JSON. */
    reached: Generated<string>;
    queuedAt: number;
    attempts: Generated<number>;
    dueAt: number;
    isParked: Generated<0 | 1>;
    lastError: string | null;
    /** The host that is sending it, which has it to itself until that time. */
    leasedBy: string | null;
    leasedUntil: Generated<number>;
  };
  /** The last day's, by a digest of the address. */
  autoReplies: { digest: string; submissionId: number; sentAt: number };
  members: { id: string; email: string; firstName: string; lastName: string; passwordHash: string; joinedAt: string };
  memberSessions: { digest: string; memberId: string; expiresAt: number };
  memberLinks: { digest: string; email: string; firstName: string; lastName: string; expiresAt: number };
  pushSender: { id: 1; sender: string };
  pushSubscriptions: { endpoint: string; p256dh: string; auth: string };
  /** The day is in UTC, as `2026-03-31`. The visit is JSON. */
  vitals: { id: Generated<number>; day: string; visit: string };
  /** What tells the site that all this belongs to, as JSON. */
  owner: { id: 1; marks: string };
}

/** The database, or a transaction on it. Queries keep to what SQLite and PostgreSQL both understand. */
export type Database = Kysely<Tables>;
