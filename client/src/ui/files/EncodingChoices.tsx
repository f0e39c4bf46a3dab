import type { ReactNode } from 'react';
import { ENCODING_LABELS } from '@contract/encodings';
import { t, textOf } from '@contract/message-text';
import type { EncodingChoice } from '@/lib/files/use-import';

/** Shows how the file reads in each encoding that it could be in. */
export function EncodingChoices({
  samples,
  chosen,
  choose,
  disabled,
}: EncodingChoice & { disabled?: boolean }): ReactNode {
  return (
    <fieldset className="import-encodings" disabled={disabled}>
      <legend>{t('Which of these reads right?')}</legend>
      {samples.map(({ encoding, cells }) => (
        <label key={encoding}>
          <input
            type="radio"
            name="encoding"
            checked={encoding === chosen}
            onChange={() => choose(encoding)}
          />
          <span className="muted small">
            {textOf(ENCODING_LABELS[encoding])} ({encoding})
          </span>
          <span className="truncate">{cells.join(', ')}</span>
        </label>
      ))}
    </fieldset>
  );
}
