import { RefreshCw, TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '@/ui/Button';
import { EmptyState } from '@/ui/States';

const preloadErrors = new WeakSet<object>();

// Vite raises this when a screen's code cannot be fetched, and then throws the same error.
window.addEventListener('vite:preloadError', (event) => preloadErrors.add(event.payload));

interface Props {
  /** A change of it gives the children another try. */
  resetKey?: string;
  children: ReactNode;
}

export class CrashBoundary extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(thrown: unknown): { error: Error } {
    return { error: thrown instanceof Error ? thrown : new Error() };
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.error && previous.resetKey !== this.props.resetKey)
      this.setState({ error: undefined });
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;

    const look = preloadErrors.has(error)
      ? {
          icon: RefreshCw,
          title: 'This screen could not be loaded',
          hint: 'You may be offline, or Weekline has just been updated.',
        }
      : {
          icon: TriangleAlert,
          title: 'COMPONENT ERROR',
          hint: error.message || 'Something went wrong!',
        };
    return (
      <EmptyState {...look}>
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </EmptyState>
    );
  }
}
