import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { OMITTED_VALUE } from '@contract/activity';
import { t } from '@contract/message-text';
import type { HistoryLine } from '@/lib/api/types';
import { Button } from '@/ui/Button';
import { TextChanges } from '@/ui/rich-text/TextChanges';

interface DescriptionEditProps {
  line: HistoryLine;
  /** The record's current description. */
  current: string | null | undefined;
  /** Absent for someone who may only read. */
  onRestore?: (description: string) => void;
}

/** Renders nothing if the description did not change, or the reader may not see it. */
export function DescriptionEdit({ line, current, onRestore }: DescriptionEditProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [before, after] = [line.old_data?.description, line.data?.description] as (
    string | null | undefined
  )[];
  if (before === undefined || after === undefined || before === OMITTED_VALUE) return null;
  return (
    <>
      <button
        type="button"
        className="text-link small"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {isOpen ? t('Hide changes') : t('Show changes')}
      </button>
      {isOpen && (
        <div className="history-changes stack">
          <TextChanges before={before} after={after} />
          {onRestore && before && before !== current && (
            <div className="row">
              <Button icon={Undo2} onClick={() => onRestore(before)}>
                {t('Restore the text from before this edit')}
              </Button>
            </div>
          )}
        </div>
      )}
    </>
  );
}
