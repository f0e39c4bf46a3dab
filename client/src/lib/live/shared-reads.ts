import { hashKey } from '@tanstack/react-query';
import type { Api } from '../api/client';
import type { LiveQuery } from './live-query';
import type { Part, Preload } from './preload';

/** Fewer queries than this are cheaper to read one by one. */
const FEWEST_TO_SHARE = 3;

interface Round {
  askers: number;
  parts: Promise<Part[]>;
}

/** Queries that one preload filled, and that are read again at the same moment, share its request. */
export class SharedReads {
  private readonly rounds = new Map<Preload, Round>();

  constructor(private readonly api: Api) {}

  /** Gives nothing if the query must read for itself. The request leaves after all who share it have asked. */
  async read(preload: Preload, live: LiveQuery<unknown>): Promise<Part | undefined> {
    const round = this.rounds.get(preload) ?? this.open(preload);
    round.askers += 1;
    return (await round.parts).find((part) => hashKey(part.live.key) === hashKey(live.key));
  }

  private open(preload: Preload): Round {
    const send = async (): Promise<Part[]> => {
      this.rounds.delete(preload);
      return round.askers < FEWEST_TO_SHARE ? [] : (await preload.read(this.api)).parts;
    };
    const parts = Promise.resolve()
      .then(send)
      .catch(() => []);
    const round: Round = { askers: 0, parts };
    this.rounds.set(preload, round);
    return round;
  }
}
