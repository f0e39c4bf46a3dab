import { HttpStatus } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import { ApiError } from '../errors/api-error';

/** Counts text as it is produced, since a small file may repeat one long text in every row. */
export class TextBudget {
  private left: number = LIMITS.sheetCharacters;

  constructor(
    /** What is counted, as the start of a sentence. */
    private readonly what: string,
    private readonly remedy = 'Split the file.',
  ) {}

  spend(texts: readonly (string | number | null | undefined)[]): void {
    for (const text of texts) if (typeof text === 'string') this.left -= text.length;
    if (this.left >= 0) return;
    const most = LIMITS.sheetCharacters.toLocaleString('en');
    throw new ApiError(
      HttpStatus.PAYLOAD_TOO_LARGE,
      `${this.what} may hold at most ${most} characters in all. ${this.remedy}`,
    );
  }
}
