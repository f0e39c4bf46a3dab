import { type ReactNode, useId, useState } from 'react';
import { t } from '@contract/message-text';
import type { Choices, Conflict } from '@/lib/forms/conflict';
import type { Form } from '@/lib/forms/use-form';
import type { Choice } from '@/lib/merge/merge-items';
import { Button } from './Button';
import { Modal } from './Modal';
import './ConflictDialog.css';

/** Each field's label, and how to show a value that is not text already. */
export type FieldViews<Values> = {
  [Field in keyof Values]?: [
    label: string,
    show?: (value: Values[Field], values: Values) => ReactNode,
  ];
};

export function showField<Values>(
  views: FieldViews<Values>,
  field: keyof Values,
  values: Values,
): ReactNode {
  const [, show = (value: unknown) => value as ReactNode] = views[field] ?? [field, String];
  return show(values[field], values);
}

interface Props<Values> {
  form: Form<Values>;
  views: FieldViews<Values>;
}

interface QuestionProps {
  label: string;
  sides: Record<'mine' | 'theirs', ReactNode>;
  /** Part of a text, of which both versions can be kept. */
  isPassage?: boolean;
  choice: Choice;
  onChoose: (choice: Choice) => void;
}

function Question({ label, sides, isPassage, choice, onChoose }: QuestionProps): ReactNode {
  const name = useId();
  const nothing = <span className="muted">{isPassage ? t('Removed') : t('None')}</span>;
  const option = (value: Choice, words: string, content?: ReactNode): ReactNode => (
    <label className="conflict-side framed" data-choice={value}>
      <span className="row small muted">
        <input
          type="radio"
          name={name}
          checked={choice === value}
          onChange={() => onChoose(value)}
        />
        {words}
      </span>
      {content && <div>{content}</div>}
    </label>
  );
  return (
    <fieldset className="conflict">
      <legend>{label}</legend>
      {option('mine', t('Mine'), sides.mine || nothing)}
      {option('theirs', t('Theirs'), sides.theirs || nothing)}
      {isPassage && sides.mine && sides.theirs && option('both', t('Both: theirs, then mine'))}
    </fieldset>
  );
}

function Questions<Values>({
  form,
  views,
  conflict: { fields, theirs, merges },
}: Props<Values> & { conflict: Conflict<Values> }): ReactNode {
  const [choices, setChoices] = useState<Choices<Values>>({});

  const questionsAbout = (field: keyof Values & string): ReactNode => {
    const label = views[field]?.[0] ?? field;
    const show = (values: Values): ReactNode => showField(views, field, values);
    const chosen = choices[field] ?? [];
    const chooser = (index: number) => (choice: Choice) =>
      setChoices({ ...choices, [field]: Object.assign([...chosen], { [index]: choice }) });

    const overlaps = merges[field]?.overlaps;
    if (!overlaps) {
      const sides = { mine: show(form.values), theirs: show(theirs) };
      const choice = chosen[0] ?? 'mine';
      return (
        <Question key={field} label={label} sides={sides} choice={choice} onChoose={chooser(0)} />
      );
    }

    const passage = (text: string | null): ReactNode => text && show({ ...theirs, [field]: text });
    return overlaps.map((overlap, index) => (
      <Question
        key={`${field} ${index}`}
        label={
          overlaps.length > 1
            ? t('{label}, {number} of {total}', {
                label,
                number: index + 1,
                total: overlaps.length,
              })
            : label
        }
        sides={{ mine: passage(overlap.mine), theirs: passage(overlap.theirs) }}
        isPassage
        choice={chosen[index] ?? (overlap.mine ? (overlap.theirs ? 'both' : 'mine') : 'theirs')}
        onChoose={chooser(index)}
      />
    ));
  };

  const actions = (
    <>
      <Button onClick={form.dismissConflict}>{t('Keep editing')}</Button>
      <Button variant="primary" onClick={() => form.resolveConflict(choices)}>
        {t('Save my choice')}
      </Button>
    </>
  );

  return (
    <Modal
      title={t('Someone else changed this too')}
      isWide
      actions={actions}
      onClose={form.dismissConflict}
    >
      <p className="muted">
        {t(
          'They saved while you were editing. Choose what to keep here. All other edits, yours and theirs, are kept.',
        )}
      </p>
      {fields.map(questionsAbout)}
    </Modal>
  );
}

/** After someone else saved the same field first: shows where the edits overlap, and lets the user choose. */
export function ConflictDialog<Values>(props: Props<Values>): ReactNode {
  const { conflict } = props.form;
  return conflict && <Questions {...props} conflict={conflict} />;
}
