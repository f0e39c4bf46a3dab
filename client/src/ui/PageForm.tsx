import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { FormStatus } from '@/lib/forms/use-form';
import { Button } from './Button';
import { useFormGuard } from './form-guard';
import { PageBody } from './Page';
import { Notice } from './States';
import './PageForm.css';

/** A form that fills a page. Like a drawer's, it guards unsaved changes and saves on Ctrl+S. */
export function PageForm({ form, children }: { form: FormStatus; children: ReactNode }): ReactNode {
  useFormGuard(form, form.hasEdits);

  return (
    <form
      className="page-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void form.save();
      }}
    >
      <PageBody>
        <div className="page-form-fields stack">{children}</div>
      </PageBody>
      {form.failure && <Notice>{form.failure}</Notice>}
      <div className="page-form-foot row">
        <Button type="submit" variant="primary" disabled={!form.isDirty || form.isSaving}>
          {t('Save')}
        </Button>
        {form.isDirty && <Button onClick={form.discard}>{t('Discard')}</Button>}
        <span className="muted small" role="status">
          {form.isDirty && t('Unsaved changes')}
        </span>
      </div>
    </form>
  );
}
