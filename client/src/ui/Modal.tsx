import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { FormStatus } from '@/lib/forms/use-form';
import { Button } from './Button';
import { Overlay } from './Overlay';
import { Notice } from './States';
import './Modal.css';

interface ModalProps {
  title: string;
  isWide?: boolean;
  /** A click outside does not close it. */
  isSticky?: boolean;
  onClose: () => void;
  onEnter?: () => void;
  /** By default, a Close button. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Modal({
  title,
  isWide,
  isSticky,
  onClose,
  onEnter,
  actions = <Button onClick={onClose}>{t('Close')}</Button>,
  children,
}: ModalProps): ReactNode {
  return (
    <Overlay
      label={title}
      className={isWide ? 'modal modal-wide' : 'modal'}
      isSticky={isSticky}
      onDismiss={onClose}
      onEnter={onEnter}
    >
      <h2>{title}</h2>
      <div className="modal-body stack">{children}</div>
      <div className="modal-actions row row-wrap">{actions}</div>
    </Overlay>
  );
}

interface FormModalProps extends Omit<ModalProps, 'actions' | 'isSticky' | 'onEnter'> {
  form: FormStatus;
  confirmLabel?: string;
  isDanger?: boolean;
  /** Disables confirming until the content has loaded. */
  isWaiting?: boolean;
}

export function FormModal({
  form,
  confirmLabel = t('Confirm'),
  isDanger,
  isWaiting,
  children,
  ...modal
}: FormModalProps): ReactNode {
  const actions = (
    <>
      <Button onClick={modal.onClose}>{t('Cancel')}</Button>
      <Button
        variant={isDanger ? 'danger' : 'primary'}
        disabled={form.isSaving || isWaiting}
        onClick={() => void form.save()}
      >
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Modal
      {...modal}
      isSticky={form.isDirty}
      actions={actions}
      onEnter={isWaiting ? undefined : () => void form.save()}
    >
      {children}
      {form.failure && <Notice>{form.failure}</Notice>}
    </Modal>
  );
}
