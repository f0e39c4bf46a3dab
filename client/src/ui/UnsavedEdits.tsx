import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { isSameValue } from '@/lib/forms/draft';
import type { Form } from '@/lib/forms/use-form';
import { type FieldViews, showField } from './ConflictDialog';
import './States.css';

/** Shows the unsaved edits of a locked form, so that they can be copied. */
export function UnsavedEdits<Values>({
  form: { isLocked, values: saved, draft },
  views,
}: {
  form: Form<Values>;
  views: FieldViews<Values>;
}): ReactNode {
  if (!isLocked) return null;
  const typed = { ...saved, ...draft.edits };
  const lines = (Object.keys(views) as (keyof Values & string)[]).flatMap((field) => {
    const label = views[field]?.[0];
    if (!label || isSameValue(saved[field], typed[field])) return [];

    return (
      <div key={field} className="unsaved-edit plain-text">
        {label}: {showField(views, field, typed) || t('None')}
      </div>
    );
  });
  if (lines.length === 0) return null;

  return (
    <div className="notice" data-tone="warning" role="status">
      {t('You can no longer change it, so these edits of yours were not saved:')}
      {lines}
    </div>
  );
}
