import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { t, textOf } from '@contract/message-text';
import { readNumber, withDecimalMark } from '@contract/numbers';
import { PLAN_MESSAGES } from '@contract/planning';
import { type Api, ApiFailure, messageOf } from '@/lib/api/client';
import { classes, formatHours } from '@/lib/format';
import { useLiveCache } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { useSelectOnFocus } from '@/ui/fields/use-select-on-focus';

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

/** Makes a figure glow when it changes, unless the change is this person's own typing. */
function useGlow(hours: number, isOwn: boolean): { className: string; onAnimationEnd: () => void } {
  const [shown, setShown] = useState({ hours, isGlowing: false });
  if (shown.hours !== hours) setShown({ hours, isGlowing: !isOwn });
  return {
    className: classes('hours-box', shown.isGlowing && 'glowing'),
    onAnimationEnd: () => setShown({ hours, isGlowing: false }),
  };
}

export function Hours({ hours }: { hours: number }): ReactNode {
  return (
    <span {...useGlow(hours, false)}>
      {hours ? withDecimalMark(hours) : <span className="muted">–</span>}
    </span>
  );
}

interface Edit {
  text: string;
  /** What the cell held when the typing began. */
  seen: number;
  isSent?: boolean;
  /** Why the save failed. After that only Enter or more typing retries, not a blur. */
  refusal?: string;
}

function refused(edit: Edit, error: unknown, label: string): Required<Omit<Edit, 'isSent'>> {
  const { text, seen } = edit;
  const theirs = error instanceof ApiFailure && (error.current as { hours: number } | undefined);
  if (!theirs) return { text, seen, refusal: messageOf(error) };
  return {
    text,
    seen: theirs.hours,
    refusal: t(
      'Someone else has just set {cell} to {theirs}. In that cell, Enter saves your {yours} and Escape keeps theirs.',
      { cell: label, theirs: formatHours(theirs.hours), yours: text },
    ),
  };
}

interface HoursCellProps {
  label: string;
  hours: number;
  save: (api: Api, hours: number, seen: number) => Promise<unknown>;
}

/** Saves on blur. Pushes do not overwrite typed text until it is saved or reverted. */
export function HoursCell({ label, hours, save }: HoursCellProps): ReactNode {
  const cache = useLiveCache();
  const [edit, setEdit] = useState<Edit>();
  const reading = edit && readNumber(edit.text, 'h');
  const typed = reading?.value ?? 0;
  const fault = reading?.problem ?? (typed < 0 ? PLAN_MESSAGES.hours : undefined);
  const problem = fault && textOf(fault);

  const commit = async (): Promise<void> => {
    if (!edit || edit.isSent) return;
    if (problem) return toast(problem, 'error');
    if (typed === edit.seen && typed === hours) return setEdit(undefined);
    const sent = { text: edit.text, seen: edit.seen, isSent: true };
    const settle = (outcome?: Edit): void =>
      setEdit((latest) => (latest === sent ? outcome : latest));
    setEdit(sent);
    try {
      await save(cache.api, typed, edit.seen);
      await cache.readAgain('plan');
      settle();
    } catch (error) {
      const kept = refused(sent, error, label);
      toast(kept.refusal, 'error');
      settle(kept);
    }
  };

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Escape') return setEdit(undefined);
    const step = STEPS[event.key];
    if (!step || staysInside(event.currentTarget, step[1])) return;
    event.preventDefault();
    const box = event.currentTarget;
    moveFocus(box, step);
    if (event.key === 'Enter' && (edit?.refusal || document.activeElement === box)) void commit();
  };

  return (
    <input
      {...useGlow(hours, !!edit)}
      {...useSelectOnFocus()}
      inputMode="decimal"
      autoComplete="off"
      placeholder="–"
      aria-label={label}
      aria-invalid={!!problem || !!edit?.refusal || undefined}
      title={problem ?? (edit?.refusal && t('Not saved. {reason}', { reason: edit.refusal }))}
      value={edit?.text ?? (hours ? withDecimalMark(hours) : '')}
      onChange={({ target }) =>
        setEdit({
          text: target.value,
          seen: edit?.isSent ? typed : (edit?.seen ?? hours),
        })
      }
      onBlur={edit?.refusal ? undefined : () => void commit()}
      onKeyDown={onKeyDown}
    />
  );
}
