import type { ReactNode } from 'react';
import { PageBody } from '@/ui/Page';
import { useProject } from '../projects/project-context';
import { Comments } from './Comments';

export default function Discussion(): ReactNode {
  return (
    <PageBody>
      <div className="discussion">
        <Comments type="PROJECT" id={useProject().project.id} />
      </div>
    </PageBody>
  );
}
