import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { TimersController } from './timers.controller';
import { TimersService } from './timers.service';

@Module({
  imports: [ProjectsModule],
  controllers: [TimersController],
  providers: [TimersService],
  exports: [TimersService],
})
export class TimersModule {}
