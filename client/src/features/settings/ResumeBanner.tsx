import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { Banner } from './Banner';
import { ResumeSendingModal, waitingIn } from './ResumeSendingModal';

export default function ResumeBanner({ pause }: { pause: Schemas['SendingPause'] }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const waiting = waitingIn(pause);
  return (
    <>
      <Banner>
        {t('This studio was restored or copied, and sends no mail or Discord posts.')}{' '}
        {waiting ? t('Waiting: {waiting}.', { waiting }) : t('Waiting: nothing.')}{' '}
        <button type="button" className="text-link" onClick={() => setIsAsking(true)}>
          {t('Resume sending')}
        </button>
      </Banner>
      {isAsking && <ResumeSendingModal pause={pause} onClose={() => setIsAsking(false)} />}
    </>
  );
}
