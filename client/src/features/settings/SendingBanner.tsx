import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { isAdmin, isClient } from '@contract/people';
import { lazy } from '@/lib/lazy';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { Banner } from './Banner';
import { outboundQuery } from './queries';

const ResumeBanner = lazy(() => import('./ResumeBanner'));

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
