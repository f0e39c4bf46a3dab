import { Module } from '@nestjs/common';
import { TribeKind } from './tribe.kind';
import { TribesController } from './tribes.controller';
import { TribesService } from './tribes.service';

@Module({
  controllers: [TribesController],
  providers: [TribeKind, TribesService],
  exports: [TribesService],
})
export class TribesModule {}
