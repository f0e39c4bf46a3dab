import { LIMITS } from '../../contract/limits';
import type { Message } from '../../contract/messages';
import { tooLarge } from '../errors/api-error';

/** Counts text as it is produced, since a small file may repeat one long text in every row. */
export class TextBudget {
  private left: number = LIMITS.sheetCharacters;

  constructor(private readonly tooLong: (params: { max: number }) => Message) {}

  spend(texts: readonly (string | number | null | undefined)[]): void {
    for (const text of texts) if (typeof text === 'string') this.left -= text.length;
    if (this.left < 0) throw tooLarge(this.tooLong({ max: LIMITS.sheetCharacters }));
  }
}
