import { type ReactNode, useState } from 'react';
import type { Form } from '@/lib/forms/use-form';
import { Button } from './Button';
import { Modal } from './Modal';
import './ConflictDialog.css';

/** Each field's label, and how to show its value. */
export type FieldViews<Values> = {
  [Field in keyof Values]?: [label: string, show: (values: Values) => ReactNode];
};

interface Props<Values> {
  form: Form<Values>;
  views: FieldViews<Values>;
}

/** After someone else saved the same field first: shows both values, and lets the person choose. */
export function ConflictDialog<Values>(props: Props<Values>): ReactNode {
  return props.form.conflict ? <Choices {...props} /> : null;
}

function Choices<Values>({ form, views }: Props<Values>): ReactNode {
  const [takeTheirs, setTakeTheirs] = useState<(keyof Values)[]>([]);
  if (!form.conflict) return null;
  const { fields, theirs } = form.conflict;

  const choose = (field: keyof Values, isTheirs: boolean): void =>
    setTakeTheirs([...takeTheirs.filter((each) => each !== field), ...(isTheirs ? [field] : [])]);

  const actions = (
    <>
      <Button onClick={form.dismissConflict}>Keep editing</Button>
      <Button variant="primary" onClick={() => form.resolveConflict(takeTheirs)}>
        Save my choice
      </Button>
    </>
  );

  return (
    <Modal
      title="Someone else changed this too"
      isWide
      actions={actions}
      onClose={form.dismissConflict}
    >
      <p className="muted">They saved while you were editing. Choose what to keep.</p>
      {fields.map((field) => {
        const [label, show] = views[field] ?? [field, (values: Values) => String(values[field])];
        return (
          <fieldset key={field} className="conflict">
            <legend>{label}</legend>
            {[false, true].map((isTheirs) => (
              <label key={String(isTheirs)} className="conflict-side">
                <span className="row small muted">
                  <input
                    type="radio"
                    name={field}
                    checked={takeTheirs.includes(field) === isTheirs}
                    onChange={() => choose(field, isTheirs)}
                  />
                  {isTheirs ? 'Theirs' : 'Mine'}
                </span>
                <div>
                  {show(isTheirs ? theirs : form.values) || <span className="muted">None</span>}
                </div>
              </label>
            ))}
          </fieldset>
        );
      })}
    </Modal>
  );
}
