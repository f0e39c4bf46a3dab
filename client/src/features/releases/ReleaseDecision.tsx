import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t, textOf } from '@contract/message-text';
import { isClient } from '@contract/people';
import { isClosed } from '@contract/projects';
import { canConfirmRelease, RELEASE_MESSAGES, type ReleaseStatus } from '@contract/releases';
import { useProject } from '@/features/projects/project-context';
import { SendBackModal, type SendBackWords } from '@/features/records/SendBackModal';
import type { Release } from '@/lib/api/types';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Instant } from '@/ui/Time';

const SEND_BACK: SendBackWords = {
  title: t('Send the release back'),
  label: t('Reason'),
  hint: t('The team is told, and asks you again when it is ready'),
  confirmLabel: t('Send back'),
  required: textOf(RELEASE_MESSAGES.reasonRequired),
};

function Verdict({ release }: { release: Release }): ReactNode {
  const { decided_by, decided_at, reason } = release;
  if (!decided_by || !decided_at) return null;
  const decision = { name: decided_by.name, time: <Instant of={decided_at} /> };
  return (
    <p className="release-note" data-tone={reason ? 'warning' : 'success'}>
      <span className="plain-text">
        {reason
          ? tJsx('Sent back by {name}, {time}: {reason}', { ...decision, reason })
          : tJsx('Confirmed by {name}, {time}', decision)}
      </span>
    </p>
  );
}

/** The client's decision, or the buttons to make it. */
export function ReleaseDecision({ release }: { release: Release }): ReactNode {
  const { project } = useProject();
  const { me } = useStudio();
  const { update } = useWrites('release', '/v1/releases');
  const [isSendingBack, setIsSendingBack] = useState(false);
  const { id, name, version } = release;
  const isAsked =
    release.status === 'CLIENT_CONFIRMING' && canConfirmRelease(me, project) && !isClosed(project);

  const decide = async (status: ReleaseStatus, reason?: string): Promise<void> => {
    await update(release, { status, reason, expected: { version } });
    toast(
      reason
        ? t('{name} has gone back to the team.', { name })
        : t('{name} has been confirmed.', { name }),
    );
  };

  return (
    <>
      <Verdict release={release} />
      {isAsked && (
        <div className="release-note row row-wrap" data-tone="brand">
          {isClient(me)
            ? t('The team asks you to confirm this release.')
            : t('This project has no client, so a lead confirms its releases.')}
          <span className="row push-right">
            {isClient(me) && (
              <Button onClick={() => setIsSendingBack(true)}>{t('Send back')}</Button>
            )}
            <Button variant="primary" icon={Check} action={() => decide('CLIENT_CONFIRMED')}>
              {t('Confirm release')}
            </Button>
          </span>
        </div>
      )}
      {isSendingBack && (
        <SendBackModal
          id={id}
          words={SEND_BACK}
          send={(reason) => decide('DEVELOPING', reason)}
          onClose={() => setIsSendingBack(false)}
        />
      )}
    </>
  );
}
