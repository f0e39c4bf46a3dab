import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { quantityOf } from '@contract/numbers';
import { messageOf } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Modal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { Instant } from '@/ui/Time';

type Pause = Schemas['SendingPause'];

export function waitingIn({ waiting_mails, waiting_posts }: Pause): string {
  const counts = [
    waiting_mails > 0 && quantityOf(waiting_mails, 'mail'),
    waiting_posts > 0 && quantityOf(waiting_posts, 'Discord post'),
  ];
  return counts.filter(Boolean).join(' and ');
}

export function ResumeSendingModal({
  pause,
  onClose,
}: {
  pause: Pause;
  onClose: () => void;
}): ReactNode {
  const cache = useLiveCache();
  const [isSaving, setIsSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  const waiting = waitingIn(pause);

  const resume = async (body: Schemas['ResumeSending']): Promise<void> => {
    setIsSaving(true);
    try {
      await cache.api.post('/v1/outbound/resume', { body });
      toast(t('Sending is resumed.'));
      onClose();
      await cache.readAgain('settings');
    } catch (error) {
      setFailure(messageOf(error));
      setIsSaving(false);
    }
  };

  const actions = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      {waiting && (
        <Button
          variant="danger"
          disabled={isSaving}
          onClick={() => void resume({ waiting: 'DISCARD' })}
        >
          {t('Discard and resume')}
        </Button>
      )}
      <Button
        variant="primary"
        disabled={isSaving}
        onClick={() => void resume({ waiting: 'SEND' })}
      >
        {waiting ? t('Send and resume') : t('Resume')}
      </Button>
    </>
  );
  return (
    <Modal title={t('Resume sending?')} actions={actions} onClose={onClose}>
      <p>
        This studio was restored or copied at <Instant of={pause.started_at} />. Resume only if it
        replaces the original: in a rehearsal or a copy, real people would get its mail and Discord
        posts.
      </p>
      {waiting && (
        <p>
          <strong>Waiting: {waiting}.</strong> The original may already have sent those that were in
          the backup. Discarding also drops those from since the restore, invitations included.
        </p>
      )}
      {failure && <Notice>{failure}</Notice>}
    </Modal>
  );
}
