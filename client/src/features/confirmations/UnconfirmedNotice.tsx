import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import { ConfirmButtons } from './ConfirmButtons';
import { unconfirmedOfQuery, type UnconfirmedShare } from './queries';
import { postponementOf, unconfirmedHoursOf } from './share-words';

function sentencesOf(share: UnconfirmedShare): string {
  const hours = unconfirmedHoursOf(share);
  const postponement = postponementOf(share);
  return [
    hours &&
      (share.is_declined
        ? t('{hours} declined, earning no points.', { hours })
        : t('{hours} unconfirmed, earning no points until a lead confirms.', { hours })),
    postponement &&
      `${postponement}. ${t('The earlier date still counts unless a lead confirms.')}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** In a task's or a bug's drawer, for its assignees and those who see their reports. */
export function UnconfirmedNotice({
  record,
}: {
  record: { id: string; project_id: string };
}): ReactNode {
  const { me } = useStudio();
  const shares = useLive(onlyIf(isStaff(me), unconfirmedOfQuery(record))).data?.data ?? [];
  return shares.map((share) => (
    <div key={share.id} className="unconfirmed-notice framed row row-wrap" role="note">
      <Hourglass aria-hidden />
      <p>
        {share.member.id !== me.id && <strong>{share.member.name}: </strong>}
        {sentencesOf(share)}
      </p>
      {share.can_confirm && <ConfirmButtons share={share} />}
    </div>
  ));
}
