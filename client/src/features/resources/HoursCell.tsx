import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { HOURS_MESSAGE } from '@contract/planning';
import { type Api, ApiFailure } from '@/lib/api/client';
import { parseNumber } from '@/lib/format';
import { useLiveCache } from '@/lib/live/hooks';
import { toast, toastError } from '@/lib/toasts';

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Left and right leave a cell only once the caret cannot move that way. */
function staysInside(
  { selectionStart, selectionEnd, value }: HTMLInputElement,
  columns: number,
): boolean {
  return (columns < 0 && selectionStart !== 0) || (columns > 0 && selectionEnd !== value.length);
}

function moveFocus(box: HTMLInputElement, [rows, columns]: [number, number]): void {
  const grid = [...(box.closest('table')?.rows ?? [])]
    .map((row) => [...row.querySelectorAll('input')])
    .filter((boxes) => boxes.length > 0);
  const row = grid.findIndex((boxes) => boxes.includes(box));
  const next = grid[row + rows]?.[(grid[row]?.indexOf(box) ?? 0) + columns];
  if (next) next.focus();
}

interface HoursCellProps {
  label: string;
  hours: number;
  /** `seen` is what the cell held when the typing began. */
  save: (api: Api, hours: number, seen: number) => Promise<unknown>;
}

/** Saves when it is left. What is typed stays on top of pushes until then. */
export function HoursCell({ label, hours, save }: HoursCellProps): ReactNode {
  const cache = useLiveCache();
  const [edit, setEdit] = useState<{ text: string; seen: number; isSent?: boolean }>();
  const typed = edit && (parseNumber(edit.text.replace(/h$/i, '')) ?? 0);
  const isInvalid = typed !== undefined && !(typed >= 0);

  const commit = async (): Promise<void> => {
    if (!edit || edit.isSent || typed === undefined) return;
    if (isInvalid) return toast(HOURS_MESSAGE, 'error');
    const sent = { ...edit, isSent: true };
    setEdit(sent);
    try {
      if (typed !== edit.seen) await save(cache.api, typed, edit.seen);
    } catch (error) {
      const theirs =
        error instanceof ApiFailure && (error.current as { hours: number } | undefined);
      if (theirs)
        toast(
          `Someone else has just set ${label} to ${theirs.hours}h. Your ${typed}h was not saved.`,
          'error',
        );
      else toastError(error);
    }
    await cache.readAgain('plan');
    setEdit((latest) => (latest === sent ? undefined : latest));
  };

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Escape') return setEdit(undefined);
    const step = STEPS[event.key];
    if (!step || staysInside(event.currentTarget, step[1])) return;
    event.preventDefault();
    const box = event.currentTarget;
    moveFocus(box, step);
    if (event.key === 'Enter' && document.activeElement === box) void commit();
  };

  return (
    <input
      className="hours-box"
      inputMode="decimal"
      autoComplete="off"
      placeholder="–"
      aria-label={label}
      aria-invalid={isInvalid || undefined}
      value={edit?.text ?? (hours || '')}
      onChange={({ target }) =>
        setEdit({
          text: target.value,
          seen: edit?.isSent ? (typed ?? hours) : (edit?.seen ?? hours),
        })
      }
      onFocus={({ target }) => target.select()}
      onBlur={() => void commit()}
      onKeyDown={onKeyDown}
    />
  );
}
