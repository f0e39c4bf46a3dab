import type { ChangeKind } from '@contract/realtime';
import './HoursCell.css';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t, textOf } from '@contract/message-text';
import { type NumberReading, readNumber, withDecimalMark } from '@contract/numbers';
import { PLAN_MESSAGES } from '@contract/planning';
import { type Api, ApiFailure, messageOf } from '@/lib/api/client';
import { classes, formatHours } from '@/lib/format';
import { useLiveCache } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { useSelectOnFocus } from './use-select-on-focus';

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
  const grid = [...(box.closest('table')?.rows ?? [])].map((row) =>
    [...row.cells].map((cell) => cell.querySelector('input')),
  );
  let row = grid.findIndex((boxes) => boxes.includes(box));
  let column = grid[row]?.indexOf(box) ?? 0;
  // Cells that cannot be edited are passed over.
  do {
    row += rows;
    column += columns;
  } while (grid[row]?.[column] === null);
  grid[row]?.[column]?.focus();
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

function refused(
  edit: Edit,
  error: unknown,
  { label, field = 'hours' }: HoursCellProps,
): Required<Omit<Edit, 'isSent'>> {
  const { text, seen } = edit;
  const theirs = error instanceof ApiFailure && error.current?.[field];
  if (typeof theirs !== 'number') return { text, seen, refusal: messageOf(error) };
  return {
    text,
    seen: theirs,
    refusal: t(
      'Someone else has just set {cell} to {theirs}. In that cell, Enter saves your {yours} and Escape keeps theirs.',
      { cell: label, theirs: formatHours(theirs), yours: text },
    ),
  };
}

const saves = new Set<Promise<boolean>>();

/** For a button that acts on the cells, and is pressed as the last one is left. False if one could not be saved. */
export async function cellsSaved(): Promise<boolean> {
  const outcomes = await Promise.all(saves);
  const unsaved = document.querySelector<HTMLElement>('.hours-box[aria-invalid]');
  unsaved?.focus();
  return !unsaved && outcomes.every(Boolean);
}

/** Back and a reload leave a cell without a blur. The first saves it, and the second asks. */
function useSaveOnLeaving(isTyped: boolean, commit: () => void): void {
  const saveTyped = useEffectEvent(() => isTyped && commit());
  useEffect(() => () => void saveTyped(), []);
  useEffect(() => {
    if (!isTyped) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [isTyped]);
}

interface HoursCellProps {
  label: string;
  hours: number;
  /** What is read again before the cell shows the stored hours. */
  kind: ChangeKind;
  /** Of the record that holds them. */
  field?: string;
  placeholder?: string;
  /** Says the placeholder to a screen reader. */
  description?: string;
  /** By default, as a plain number. */
  read?: (text: string) => NumberReading;
  /** Called when 0 is typed, even if the cell was empty. */
  onZero?: () => void;
  save: (api: Api, hours: number, seen: number) => Promise<unknown>;
}

/** Saves on blur. Pushes do not overwrite typed text until it is saved or reverted. */
export function HoursCell(props: HoursCellProps): ReactNode {
  const {
    label,
    hours,
    kind,
    placeholder = '–',
    read = (text) => readNumber(text, 'h'),
    save,
  } = props;
  const cache = useLiveCache();
  const [edit, setEdit] = useState<Edit>();
  const reading = edit && read(edit.text);
  const typed = reading?.value ?? 0;
  const fault = reading?.problem ?? (typed < 0 ? PLAN_MESSAGES.hours : undefined);
  const problem = fault && textOf(fault);

  const send = async (sent: Edit): Promise<boolean> => {
    const settle = (outcome?: Edit): void =>
      setEdit((latest) => (latest === sent ? outcome : latest));
    setEdit(sent);
    try {
      await save(cache.api, typed, sent.seen);
      await cache.readAgain(kind);
      settle();
      return true;
    } catch (error) {
      const kept = refused(sent, error, props);
      toast(kept.refusal, 'error');
      settle(kept);
      return false;
    }
  };

  const commit = (): void => {
    if (!edit || edit.isSent) return;
    if (problem) return toast(problem, 'error');
    if (reading?.value === 0) props.onZero?.();
    if (typed === edit.seen && typed === hours) return setEdit(undefined);
    const saving = send({ text: edit.text, seen: edit.seen, isSent: true });
    saves.add(saving);
    void saving.then(() => saves.delete(saving));
  };
  useSaveOnLeaving(!!edit && !edit.isSent && !edit.refusal, commit);

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Escape') return setEdit(undefined);
    const step = STEPS[event.key];
    if (!step || staysInside(event.currentTarget, step[1])) return;
    event.preventDefault();
    const box = event.currentTarget;
    moveFocus(box, step);
    if (event.key === 'Enter' && (edit?.refusal || document.activeElement === box)) commit();
  };

  return (
    <input
      {...useGlow(hours, !!edit)}
      {...useSelectOnFocus()}
      inputMode="decimal"
      autoComplete="off"
      placeholder={placeholder}
      aria-label={label}
      aria-description={props.description}
      aria-invalid={!!problem || !!edit?.refusal || undefined}
      title={problem ?? (edit?.refusal && t('Not saved. {reason}', { reason: edit.refusal }))}
      value={edit?.text ?? (hours ? withDecimalMark(hours) : '')}
      onChange={({ target }) =>
        setEdit({
          text: target.value,
          seen: edit?.isSent ? typed : (edit?.seen ?? hours),
        })
      }
      onBlur={edit?.refusal ? undefined : commit}
      onKeyDown={onKeyDown}
    />
  );
}
