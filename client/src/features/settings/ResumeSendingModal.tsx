import { type ReactNode, useState } from 'react';
import { formatList, t } from '@contract/message-text';
import { messageOf } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Modal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { Instant } from '@/ui/Time';

type Pause = Schemas['SendingPause'];

export function waitingIn({ waiting_mails, waiting_posts }: Pause): string {
  const counts = [
    waiting_mails > 0 &&
      t('{count, plural, one {# mail} other {# mails}}', { count: waiting_mails }),
    waiting_posts > 0 &&
      t('{count, plural, one {# Discord post} other {# Discord posts}}', { count: waiting_posts }),
  ];
  return formatList(counts.filter((count) => count !== false));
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
        {tJsx(
          'This studio was restored or copied at {time}. Resume only if it replaces the original: in a rehearsal or a copy, real people would get its mail and Discord posts.',
          { time: <Instant of={pause.started_at} /> },
        )}
      </p>
      {waiting && (
        <p>
          <strong>{t('Waiting: {waiting}.', { waiting })}</strong>{' '}
          {t(
            'The original may already have sent those that were in the backup. Discarding also drops those from since the restore, invitations included.',
          )}
        </p>
      )}
      {failure && <Notice>{failure}</Notice>}
    </Modal>
  );
}
