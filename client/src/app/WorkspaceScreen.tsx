import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { memberQuery } from '@/features/members/queries';
import { Workspace } from '@/features/workspace/Workspace';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { Loaded } from '@/ui/States';
import { PageDrawers } from './PageDrawers';

function OfMember({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useLive(memberQuery(id))}>
      {(member) =>
        member ? (
          <>
            <Workspace member={member} />
            <PageDrawers page={paths.member(id)} />
          </>
        ) : (
          <Redirect replace to={paths.notFound} />
        )
      }
    </Loaded>
  );
}

export default function WorkspaceScreen({ memberId }: { memberId?: string }): ReactNode {
  const { me } = useStudio();
  if (memberId) return <OfMember id={memberId.toLowerCase()} />;
  return (
    <>
      <Workspace member={me} />
      <PageDrawers page={paths.workspace} />
    </>
  );
}
