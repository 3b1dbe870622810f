package warm

// A server has the standard streams that a fresh process would have: a file as input, a
// pipe as output, and an empty folder to run in. The judge talks to it on two more pipes:
//
//	descriptor 3, from the judge:  one byte, when the next input is in the file
//	descriptor 4, to the judge:    "ready", and then for each input "plain CPU_US MEMORY_KB"
//
// A server that meets anything unusual, in the program or in a run, just exits.

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/poj/judge/internal/cases"
	"example.com/poj/judge/internal/engine"
	"example.com/poj/judge/internal/proc"
)

var errNotPlain = errors.New("the warm run was not plainly right")

type server struct {
	process *proc.Server
	limits  proc.Limits
	dir     string // holds the input file and workDir

	input             *engine.InputFile
	requests, replies *os.File
	reader            *bufio.Reader // of replies

	retiresAt time.Time
}

func (s *server) workDir() string { return filepath.Join(s.dir, "run") }

func (s *server) start(ctx context.Context, args, env []string, rehearsal cases.Source) (err error) {
	began := time.Now()
	if err := os.Mkdir(s.workDir(), 0o700); err != nil {
		return err
	}
	if s.input, err = engine.NewInputFile(s.dir); err != nil {
		return err
	}
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirRequests.Close()
	s.requests = requests
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return err
	}
	s.replies = replies
	s.reader = bufio.NewReader(replies)
	s.process, err = proc.Serve(proc.Command{Args: args, Env: env, Dir: s.workDir(), Stdin: s.input.Stdin}, theirRequests, theirReplies)
	theirReplies.Close() // now, so that a server which exits is seen to
	if err != nil {
		return err
	}
	const longestStart = time.Minute
	if _, err := s.reply(ctx, longestStart); err != nil {
		return err
	}
	if _, _, err := s.run(ctx, rehearsal, longestRun+2*time.Since(began)); err != nil {
		return err
	}
	const lifeInStarts = 40 // so a fortieth of the time goes on starting
	s.retiresAt = time.Now().Add(lifeInStarts * time.Since(began))
	return nil
}

func (s *server) wornOut() bool { return time.Now().After(s.retiresAt) }

// run returns what the solution prints for one input, and its cost, if it ends plainly.
func (s *server) run(ctx context.Context, input cases.Source, patience time.Duration) (output []byte, took cost, err error) {
	if _, err := s.input.Load(input); err != nil {
		return nil, cost{}, err
	}
	if _, err := s.requests.Write([]byte{1}); err != nil {
		return nil, cost{}, err
	}
	line, err := s.reply(ctx, patience)
	if err != nil {
		return nil, cost{}, err
	}
	var microseconds int64
	if _, err := fmt.Sscanf(line, "plain %d %d", &microseconds, &took.memoryKB); err != nil {
		return nil, cost{}, err
	}
	took.cpu = time.Duration(microseconds) * time.Microsecond
	// A file or a process that the run has left behind could affect the next.
	if left, err := os.ReadDir(s.workDir()); err != nil || len(left) > 0 || s.process.HasStrays() {
		return nil, cost{}, errNotPlain
	}
	output, err = s.process.Printed()
	return output, took, err
}

// reply waits for a line, and gives up if the judge is interrupted or memory runs away.
func (s *server) reply(ctx context.Context, patience time.Duration) (string, error) {
	const tick = 20 * time.Millisecond
	for end := time.Now().Add(patience); time.Now().Before(end) && ctx.Err() == nil; {
		s.replies.SetReadDeadline(time.Now().Add(tick))
		line, err := s.reader.ReadString('\n') // a line is written at once, so it never comes in parts
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return line, err
		}
		if s.process.MemoryKB() > int64(s.limits.MemoryMiB+256)<<10 {
			break
		}
	}
	return "", errNotPlain
}

func (s *server) end() {
	if s.process != nil {
		s.process.End()
	}
	if s.input != nil {
		s.input.Remove()
	}
	s.requests.Close() // which does nothing to a nil file
	s.replies.Close()
	os.RemoveAll(s.dir)
}
