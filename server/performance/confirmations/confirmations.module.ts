import { Global, Module } from '@nestjs/common';
import { ShareConfirmer } from '../../planning/closed-weeks/share-confirmer';
import { ProjectsModule } from '../../work/projects/projects.module';
import { ConfirmationsController } from './confirmations.controller';
import { ConfirmationsReader } from './confirmations.reader';
import { ConfirmationsService } from './confirmations.service';
import { ConfirmationMover } from './confirmation-mover';

@Global()
@Module({
  imports: [ProjectsModule],
  controllers: [ConfirmationsController],
  providers: [
    ConfirmationMover,
    ConfirmationsReader,
    ConfirmationsService,
    { provide: ShareConfirmer, useExisting: ConfirmationsService },
  ],
  exports: [ShareConfirmer],
})
export class ConfirmationsModule {}
