import type { Locale } from '../../contract/locale';
import type { Viewer } from '../../contract/people';

/** The signed-in person behind a request or a socket. */
export interface Actor extends Viewer {
  name: string;
  avatar?: string | null;
  /** The id of their session, or of the API token that stands for one. */
  sessionId: string;
  /** For the words in an answer: the language that the request asks for, or else the one they chose. */
  locale: Locale;
  usesApiToken?: boolean;
  /** The studio is under maintenance, and they are no admin. */
  isShutOut?: boolean;
}

export const apiTokenIdOf = (actor: Actor): string | undefined =>
  actor.usesApiToken ? actor.sessionId : undefined;

/** Implemented by the domain that owns sessions. Also the injection token. */
export abstract class Authenticator {
  abstract actorOfToken(token: string): Promise<Actor | undefined>;
  abstract actorOfFileToken(token: string): Promise<Actor | undefined>;
  /** Leaves out sessions that have ended. */
  abstract actorsOfSessions(sessionIds: string[]): Promise<Actor[]>;
}
