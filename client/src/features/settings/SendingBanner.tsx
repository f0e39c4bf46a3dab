import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { isAdmin, isClient } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { outboundQuery } from './queries';
import { ResumeSendingModal, waitingIn } from './ResumeSendingModal';

function Banner({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="shell-banner" data-tone="warning" role="status">
      {children}
    </p>
  );
}

function ResumeBanner({ pause }: { pause: Schemas['SendingPause'] }): ReactNode {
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

function AdminBanner(): ReactNode {
  const { mail_enabled } = useStudio().settings;
  const { data } = useLive(outboundQuery);
  if (data?.pause) return <ResumeBanner pause={data.pause} />;
  if (!mail_enabled || !data?.mail_outage?.is_lasting) return null;
  return (
    <Banner>
      {t('The mail server is not taking mail.')}{' '}
      <Link href={`${paths.studioSettings}?panel=mail`} className="text-link">
        {t('See why')}
      </Link>
    </Banner>
  );
}

/** Tells staff of a pause, and admins of a mail outage too. */
export function SendingBanner(): ReactNode {
  const { me, settings } = useStudio();
  if (isAdmin(me)) return <AdminBanner />;
  if (isClient(me) || !settings.sending_paused) return null;
  return (
    <Banner>
      {t(
        'This studio was restored or copied, and sends no mail or Discord posts until an admin resumes sending.',
      )}
    </Banner>
  );
}
