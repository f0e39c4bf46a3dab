import type { ReactNode } from 'react';
import { PageBody } from '@/ui/Page';
import { useProject } from '../projects/project-context';
import { Comments } from './Comments';
import { FollowMenu } from '../follows/FollowMenu';

export default function Discussion(): ReactNode {
  const { id } = useProject().project;
  return (
    <PageBody>
      <div className="discussion">
        <span className="discussion-follow">
          <FollowMenu id={id} isInDrawer={false} />
        </span>
        <Comments type="PROJECT" id={id} />
      </div>
    </PageBody>
  );
}
