import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { PaymentRequest, TimeRequest } from '@/lib/api/types';
import type { Form } from '@/lib/forms/use-form';
import { PersonName } from '@/ui/Avatar';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { Notice } from '@/ui/States';
import { UnsavedEdits } from '@/ui/UnsavedEdits';
import { OutcomeChip, OutcomeNotice } from './Outcome';

interface DecidedDrawerProps<Values> {
  label: string;
  request: (TimeRequest | PaymentRequest) & Values;
  isGone: boolean;
  onClose: () => void;
  form: Form<Values>;
  views: FieldViews<Values>;
  canEdit: boolean;
  /** For the top bar. `leave` closes the drawer and drops its draft. */
  actions: (leave: () => void) => ReactNode;
  title?: ReactNode;
  /** After the member's name. */
  details?: ReactNode;
  /** The decision buttons. The form's buttons replace them during an edit. */
  footer?: ReactNode;
  children: ReactNode;
}

/** What the drawers of time and payment requests have in common. */
export function DecidedDrawer<Values>(props: DecidedDrawerProps<Values>): ReactNode {
  const { request, isGone, form, views, canEdit, onClose } = props;
  const footer = !isGone && !form.isDirty && props.footer;
  const leave = (): void => {
    form.discard();
    onClose();
  };

  return (
    <Drawer
      label={props.label}
      isNarrow
      form={form.isDirty || (canEdit && !footer) ? form : undefined}
      isReadOnly={!canEdit}
      onClose={onClose}
      actions={!isGone && props.actions(leave)}
      title={props.title}
      footer={footer}
    >
      {isGone && <Notice>{t('Someone has deleted this request.')}</Notice>}
      <div className="row">
        <PersonName person={request.member} />
        {props.details}
        <span className="row push-right time">
          <OutcomeChip of={request} />
        </span>
      </div>
      <OutcomeNotice of={request} />
      <UnsavedEdits form={form} views={views} />
      {props.children}
      <ConflictDialog form={form} views={views} />
    </Drawer>
  );
}
