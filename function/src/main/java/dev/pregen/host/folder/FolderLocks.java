package dev.pregen.host.folder;

import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.UserPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * The locks of a run's output folders. They are taken before the inputs are read, or a slow run could undo what a later
 * one has written. Only a folder that is absent or empty is locked afterwards: a lock in it would make a misspelt path or
 * a submodule that is not checked out seem to be there.
 */
final class FolderLocks implements AutoCloseable {
    private final Deque<FolderLock> held = new ConcurrentLinkedDeque<>();
    private final List<UserPath> unused = new ArrayList<>();

    /** Every run takes its locks in one order, so that two cannot wait for each other. */
    void takeUsed(List<UserPath> folders, ProcessContext process) {
        for (UserPath folder :
                folders.stream().sorted(Comparator.comparing(UserPath::real)).toList()) {
            if (FolderLock.isUnused(folder)) {
                unused.add(folder);
            } else {
                held.push(FolderLock.acquire(folder, process));
            }
        }
    }

    /** False if another run has come to one of them first. This never waits, since it is out of that order. */
    boolean takeUnused() {
        for (UserPath folder : unused) {
            Optional<FolderLock> lock = FolderLock.tryAcquire(folder);
            lock.ifPresent(held::push);
            if (lock.filter(FolderLock::isAlone).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() {
        for (FolderLock lock = held.poll(); lock != null; lock = held.poll()) {
            lock.close();
        }
    }
}
