import { isClient } from '@contract/people';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '@/lib/studio';
import type { Unreached } from './draft-mentions';

export function MentionWarning({ outside, ambiguous }: Unreached): ReactNode {
  const { me } = useStudio();
  // A Client knows no addresses, so cannot tell an outsider's.
  const strangers = isClient(me) ? outside.filter((each) => !each.includes('@')) : outside;
  const warnings = [
    strangers.length > 0 &&
      `Not notified: ${strangers.join(', ')}. A mention reaches only the project's people who can read the comment.`,
    ambiguous.length > 0 &&
      `Not notified: ${ambiguous.join(', ')}. Several people have that name, so pick one from the list.`,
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
