import type { BehaviourContext, WidgetContext } from '../../../core/types';

export interface Player {
  play(): void;
  pause(): void;
}

/** `blocked`: the browser wants a gesture first, as in Low Power Mode. */
type PlayerState = 'playing' | 'ended' | 'blocked';

/** One use of a player, which is taken down when `signal` aborts. */
export interface Session {
  runtime: WidgetContext;
  signal: AbortSignal;
  /** Whether to play once able to, which may be long after `play` was called. */
  shouldPlay(): boolean;
  onState(state: PlayerState): void;
  onError(reason: unknown): void;
}

/** A file or a stream needs less of the page than a provider's player. */
export interface FileSession extends Omit<Session, 'runtime'> {
  runtime: BehaviourContext;
}

export interface EmbeddedVideo {
  id: string;
  loop: boolean;
}

/** Starts a muted player with no controls, which fills `box`. */
export type Embed = (box: HTMLElement, video: EmbeddedVideo, session: Session) => Player;
