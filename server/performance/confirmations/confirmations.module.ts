import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ShareConfirmer } from '../../planning/closed-weeks/share-confirmer';
import { ProjectsModule } from '../../work/projects/projects.module';
import { ConfirmationsController } from './confirmations.controller';
import { ConfirmationsReader } from './confirmations.reader';
import { ConfirmationsService } from './confirmations.service';
import { LineConfirmationEntity } from './line-confirmation.entity';
import { ShareConfirmationEntity } from './share-confirmation.entity';

@Global()
@Module({
  imports: [
    TypeOrmModule.forFeature([LineConfirmationEntity, ShareConfirmationEntity]),
    ProjectsModule,
  ],
  controllers: [ConfirmationsController],
  providers: [
    ConfirmationsReader,
    ConfirmationsService,
    { provide: ShareConfirmer, useExisting: ConfirmationsService },
  ],
  exports: [ShareConfirmer],
})
export class ConfirmationsModule {}
