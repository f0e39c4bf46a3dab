import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { weekReviewPath } from '@contract/week-reviews';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { PersonName } from '@/ui/Avatar';
import { dueFeedbackQuery } from './queries';
import './WeekReview.css';

export function FeedbackPrompt(): ReactNode {
  const due = useLive(dueFeedbackQuery(useStudio().today)).data?.data ?? [];
  if (due.length === 0) return null;
  return (
    <section className="panel">
      <h2>How was your week?</h2>
      <div>
        {due.map((project) => (
          <Link
            key={project.id}
            className="review-line row"
            href={weekReviewPath({ ...project, project_id: project.id }, 'feedback')}
          >
            <PersonName person={project} />
            <span className="muted small push-right">Give feedback</span>
          </Link>
        ))}
      </div>
    </section>
  );
}
