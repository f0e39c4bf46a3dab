import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { Button } from '@/ui/Button';
import type { UnconfirmedShare } from './queries';
import { subjectOf, useDecide } from './use-decide';
import './Confirmations.css';

export function ConfirmButtons({ share }: { share: UnconfirmedShare }): ReactNode {
  const send = useDecide([share]);
  const subject = subjectOf([share]);
  return (
    <div className="confirm-buttons row">
      {(!share.is_declined || share.postponed_deadline) && (
        <Button
          variant="ghost"
          aria-label={t('Decline {subject}', { subject })}
          onClick={send('decline')}
        >
          {t('Decline')}
        </Button>
      )}
      <Button aria-label={t('Confirm {subject}', { subject })} onClick={send('confirm')}>
        {t('Confirm')}
      </Button>
    </div>
  );
}
