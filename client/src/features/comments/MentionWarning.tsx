import type { Mentionable } from '@contract/mentions';
import { isClient, isStaff } from '@contract/people';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { memberOptionsQuery } from '../members/queries';
import type { CommentDraft } from './comment-draft';
import { unreachedIn } from './draft-mentions';

interface MentionWarningProps {
  draft: CommentDraft;
  readers: Mentionable[];
  shutOut: Mentionable[];
}

function Warnings({
  draft,
  readers,
  shutOut,
  studio,
}: MentionWarningProps & { studio?: Mentionable[] }): ReactNode {
  const { me } = useStudio();
  const { outside, ambiguous } = unreachedIn(draft, readers, shutOut, studio);
  // Clients cannot see e-mail addresses, so for them unknown addresses are not flagged.
  const strangers = isClient(me) ? outside.filter((each) => !each.includes('@')) : outside;
  const warnings = [
    strangers.length > 0 &&
      t(
        "Not notified: {names}. A mention reaches only the project's people who can read the comment.",
        { names: strangers.join(', ') },
      ),
    ambiguous.length > 0 &&
      t('Not notified: {names}. Several people have that name, so pick one from the list.', {
        names: ambiguous.join(', '),
      }),
  ];
  return warnings.map(
    (warning, index) =>
      warning && (
        <p key={index} className="mention-warning row small" role="status">
          <BellOff aria-hidden />
          <span>{warning}</span>
        </p>
      ),
  );
}

/** Only staff may list the studio's members. */
function StaffWarnings(props: MentionWarningProps): ReactNode {
  return <Warnings {...props} studio={useLive(memberOptionsQuery).data?.data} />;
}

export function MentionWarning(props: MentionWarningProps): ReactNode {
  const { me } = useStudio();
  if (!props.draft.content.includes('@')) return null;
  return isStaff(me) ? <StaffWarnings {...props} /> : <Warnings {...props} />;
}
